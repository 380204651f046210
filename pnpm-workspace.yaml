packages:
  - packages/*
  - apps/*
  - benchmarks

# Lets scripts set variables the same way on every system.
shellEmulator: true

# BullMQ works without this native add-on, whose install script would draw a warning.
ignoredOptionalDependencies:
  - msgpackr-extract
