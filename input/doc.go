// Package input turns keyboards, mice, pads and touches into actions for scenes and
// Commands for the simulation.
//
// A [Snapshot] is the hardware as plain data, and [Devices.Poll] is the only
// place that reads it from the engine. Everything else interprets snapshots, so
// it runs without a display:
//
//   - [Devices] answers whether an [Action] is pressed, held or repeating, over
//     all hardware or for one [Device], and names the control to show in prompts.
//   - [Bindings] say which [Control] triggers which action. Menu actions have
//     fixed controls, so no rebinding can lock a player out.
//   - [Player] is the domain.Controller of a person.
//   - The touch screen is one more Device. [TouchOffer] says which buttons it has,
//     and in menus a finger is the [Mouse].
//   - [Capture] waits for the control that a player wants to bind.
//
// The package may import domain and the engine, and never changes a world.
package input
