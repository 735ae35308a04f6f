// Package fence keeps a game that is given random input from contacting whatever address
// that input may spell. Package windowtest links it into the game that it builds, and nothing
// else does. It works on Linux, and only when [Variable] is set.
package fence

// Variable holds the one address, such as 127.0.0.1:8080, that a fenced game may connect to
// besides those on which it listens itself. It looks up no name and uses no proxy.
const Variable = "GHOSTLINE_TEST_FENCE"

// Refusal is the error for any other address.
const Refusal = "fenced"
