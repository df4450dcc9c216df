import { DEFAULT_VARIANT, VARIANT_IDS } from '../variants';
import { DEFAULT_HOST, DEFAULT_PORT } from './serve';
import { SOLVE_BUDGET } from './solve';
import { SURVEY_BUDGET } from './survey';

export const USAGE = `Usage: yukon-solitaire [command] [options]

Commands
  serve      Serve the game and print its URL (the default)
  inspect    Show a position with its legal and safe moves
  solve      Say whether a position can be won, looking at the hidden cards
  hint       Give the plan that Hint would, from what the player can know
  review     Grade each of the moves given, from what the player could know
  survey     Measure a win rate over a range of deals

serve
  --port N       ${DEFAULT_PORT} or the next free port by default; 0 for any free port
  --host H       ${DEFAULT_HOST} by default; 0.0.0.0 lets a phone on your network in

inspect, solve, hint, review
  --variant V    ${DEFAULT_VARIANT} by default
  --seed N       The deal number, of up to 20 digits; or a link, or "Russian #123"
  --board FILE   Or a board, as inspect prints it, as FreeCell players write it,
                 or as JSON; - is standard input
  --moves M      Moves to play first, such as JD-4.4D-7.AS-F. S draws from the
                 stock, 9C-A goes to a cell, and with two decks the card's pile
                 follows it: 9C3-10. FreeCell also takes standard notation: 5a 5h
  --jsonl        Instead, answer each line of standard input with a JSON line.
                 A line is {"variant", "seed", "moves"}, the same with "board"
                 in place of "seed", or a position

survey
  --variant V    ${DEFAULT_VARIANT} by default
  --from A       The first deal number
  --to B         The last deal number
  --player P     solver (the default) or hints
  --jobs N       How many cores to use; all by default
  --json         Print the counts as JSON

solve, survey
  --ms N         The solver's limit in milliseconds, for each position
  --nodes N      Or in nodes, which gives the same answer on any machine
                 By default, --ms ${SOLVE_BUDGET.ms} for solve and --nodes ${SURVEY_BUDGET.nodes} for survey

  -h, --help     Show this text
  -v, --version  Show the version

Variants, by id or by name ("Free Cell", "spider 2 suits")
  ${VARIANT_IDS.join(', ')
    .replace(/(.{1,76})( |$)/g, '$1\n  ')
    .trimEnd()}

Examples
  yukon-solitaire solve --variant russian --seed 123
  yukon-solitaire inspect --variant "Klondike draw 3" --seed 7 --moves S.S
  yukon-solitaire survey --variant alaska --from 1 --to 100 --player hints`;
