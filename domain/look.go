package domain

import "strings"

// Look is a level's light, weather and landmark, by name. It has no effect on
// play. A name that is empty, or that this build lacks, leaves that part to the theme.
type Look struct {
	Light    string `json:"light,omitempty"`
	Weather  string `json:"weather,omitempty"`
	Landmark string `json:"landmark,omitempty"`
}

// LookPart is one field of a Look.
type LookPart struct {
	Key   string // in files
	Names []string
	Value *string
}

// Parts lists the look's fields in the order of files, for reading and for setting.
func (k *Look) Parts() [3]LookPart {
	return [...]LookPart{{"light", Lights(), &k.Light}, {"weather", Weathers(), &k.Weather}, {"landmark", Landmarks(), &k.Landmark}}
}

// Lights names the skies, by the hour and then the unusual ones.
func Lights() []string {
	return strings.Fields("dawn morning noon afternoon sunset dusk moonlight midnight aurora overcast storm haze blaze eclipse")
}

// Weathers names what can fall or drift through a level.
func Weathers() []string {
	return strings.Fields("clear rain thunder rainbow snow blizzard fog sand leaves petals fireflies embers ash lanterns meteors birds sunbeams")
}

// Landmarks names the large things that can stand in the distance, a world's to a line.
func Landmarks() []string {
	return strings.Fields(`
		great-tree windmill bell-tower balloons abbey sun-gate waterfall castle stag toadstools
		viaduct gearworks excavator volcano cannon furnace cooling-towers automaton airship
		cable-car monastery sky-islands needles horn observatory crystal mammoth sword
		skeleton pyramid colossus whirlwind palace hourglass sphinx sandworm rock-arch
		lighthouse clock-tower galleon crane wreck fort kraken whale bridge`)
}

// PropShapes names what a [Prop] can be, a world's to a line. Files store a
// shape's place in the list, so new ones go at the end.
func PropShapes() []string {
	return strings.Fields(`
		oak statue well fence toadstool tomb
		boiler pipes anvil cart cog barrels
		pine cairn bunting tent snowman crystals
		palm cactus urns obelisk bones stall
		boat nets streetlamp capstan buoy fish-rack`)
}
