import { type Command, Option } from 'commander';
import { repeated, wholeNumber } from '../arguments/flags.js';

const COLUMNS = `
A log is CSV or JSON Lines. Its columns are observation (or observation_0, ...), action, reward, next_observation
(likewise) and terminated, and optionally truncated, probability, next_action, mask, next_mask and episode.
A one-step log needs no next_observation or terminated.`;

const FIT_EXAMPLES = `

Examples:
  bayesgym fit log.csv --agent lspi
  bayesgym fit log.csv --agent lspi,discount=0.9 --encoder rbf-grid,centers=8 --save agent.bgym
  bayesgym fit clicks.csv --agent gppapi --column observation=age,visits --column action=offer --column reward=paid`;

const ESTIMATE_EXAMPLES = `

Examples:
  bayesgym estimate clicks.csv --action discount
  bayesgym estimate june.csv --policy may.bgym --greedy`;

function logCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<log>', 'a CSV or JSON Lines file')
    .option('--column <ours=yours>', 'your name for a column, or names for an observation (may repeat)', repeated)
    .option('--actions <list>', 'their number, their labels in order, or "labels" (default: inferred)')
    .option('--observations <list>', 'the same, or "discrete", "box" or a box such as 0:1,-5:5 (default: inferred)')
    .addOption(new Option('--decimal <mark>', 'the decimal mark, if the log is ambiguous').choices(['point', 'comma']))
    .option('--json', 'print JSON, and nothing else');
}

/** The commands that read a log. */
export function addLogCommands(program: Command): void {
  logCommand(program, 'fit', 'teach an agent from a log of transitions, and print its values')
    .option('--agent <id>', 'an agent: an id or a file', 'lspi')
    .option('--encoder <id>', "the agent's encoder: an id or a file")
    .option('--exploration <id>', "the agent's exploration rule")
    .option('--env <id>', 'take the spaces from this environment')
    .option('--wrap <id>', 'a wrapper for that environment (may repeat)', repeated)
    .option('--seed <n>', "the agent's seed (default: 0)", wholeNumber(0))
    .option('--at <observation>', 'print the values here, such as 0.5,-1 (may repeat)', repeated)
    .option('--save <file>', "write the agent's snapshot, with its labels")
    .addHelpText('after', COLUMNS + FIT_EXAMPLES)
    .action(async (log, flags) => (await import('./fit.js')).fit(log, flags));

  logCommand(program, 'estimate', 'estimate from a one-step log what another policy would have earned')
    .option('--action <action>', 'the policy that always takes this action (default: each action in turn)')
    .option('--policy <file>', 'the policy of the agent in this snapshot')
    .option('--greedy', "that agent's best action, without its exploration")
    .addHelpText('after', COLUMNS + ESTIMATE_EXAMPLES)
    .action(async (log, flags) => (await import('./estimate.js')).estimate(log, flags));
}
