// Package bots plans runs through levels that it has never seen.
//
// A bot knows no physics of its own: it tries short moves with the real
// [domain.World.Step] on copies of the state, and its only output is Commands.
// [Solve] plans a whole run, [Live] plans while others change the world, and
// [MedalRuns] plans the four runs that set a level's medals. [PlanHuman] and [Human]
// model a person who makes mistakes, [Check] finds a level's traps and difficulty, and
// [Coach] takes a run over at many ticks to see where it could have been faster.
//
// Planning has six parts, each with a file of its own name:
//
//   - The guide estimates the time from any place to the goal, from a rough
//     model of tiles, gravity, keys, levers and wires. It may be wrong.
//   - The explorer follows the guide, but tires of places that it has tried, so
//     it finds some route even where the guide misleads.
//   - The climber takes over where a leap leaves nothing to spare, and betters it
//     a pixel at a time.
//   - The beam advances many runners in step and keeps the most promising, which
//     makes a route fast. It calls on the explorer when it is stuck.
//   - The route guide stands in for the guide with distances along the best route so far.
//   - Tidy removes the commands that made no difference.
//
// Effort is counted in steps, never in seconds, and there are no floats, so a
// level gives the same run on every machine. The package imports only domain.
package bots
