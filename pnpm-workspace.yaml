packages:
  - packages/*
  - apps/*
  - benchmarks
  - release
  - docs

# Lets scripts set variables the same way on every system.
shellEmulator: true

# BullMQ works without this native add-on, whose install script would draw a warning.
ignoredOptionalDependencies:
  - msgpackr-extract

# Tests import any of our packages. The root cannot list them: npm, which installs it from git, knows no `workspace:`.
publicHoistPattern:
  - "@bayesgym/*"

confirmModulesPurge: false

# VitePress brings esbuild, which works without its install script.
ignoredBuiltDependencies:
  - esbuild
