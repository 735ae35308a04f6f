package edition1

import "strings"

// idea is a piece or a move that a day is about.
type idea struct {
	file   string   // of its sections
	themes []string // the worlds that it suits
	words  []string // to begin a level's name
	hint   string
}

// ideas are in an order that keeps like ones in different quarters.
func ideas() []idea {
	row := func(file, themes, words, hint string) idea {
		return idea{file, strings.Fields(themes), strings.Fields(words), hint}
	}
	return []idea{
		row("springs", "grove harbour summit", "Springheel Jackrabbit Cricket Coiled Hopscotch Leapfrog Buoyant", "A spring gives your dash back"),
		row("saws", "foundry harbour", "Sawtooth Whetstone Splinter Ripsaw Whirring Grinder's Jagged", "Saws keep time. Watch, then go"),
		row("ramps", "dunes grove summit", "Rolling Switchback Camelback Tumbling Runaway Swooping Headlong", "Run downhill, and press {jump} at the lip"),
		row("refills", "summit grove dunes", "Skipping Firefly Weightless Glimmer Swallow's Airy Spark", "A crystal gives your dash back"),

		row("ropes", "harbour grove dunes", "Pendulum Rigger's Dangling Gibbon's Slackline Bellrope Trapeze", "{interact} catches a ring, and {jump} lets go"),
		row("belts", "foundry harbour", "Treadmill Rattling Clockwork Freight Restless Shuttle Piecework", "Jump off a belt, and you keep its speed"),
		row("crumble", "dunes summit grove", "Brittle Crumbling Eggshell Rickety Shale Fleeting Biscuit", "Cracked stone will not wait"),
		row("walls", "grove foundry summit", "Chimney Steeple Gecko Sheer Ivy Ladderless Sweep's", "Press {jump} against a wall to kick off it"),

		row("launchers", "dunes foundry harbour", "Cannonball Slingshot Catapult Powder Comet Ricochet Broadside", "Run into a launcher, and let it throw you"),
		row("ice", "summit", "Glassy Skater's Frozen Slippery Rime Hoarfrost Curling", "On ice, the speed of a dash lasts"),
		row("gates", "harbour foundry dunes", "Closing Latchkey Tollgate Warden's Ticking Curfew Turnkey", "Plates and levers open gates. {interact} pulls and unlocks"),
		row("bounces", "grove summit harbour", "Pogo Hornet Thistle Bumping Nettle Swarming Pincushion", "In the air, hold {down} and press {attack} to bounce"),

		row("wind", "summit dunes harbour", "Gusty Kite Whistling Updraught Squall Thistledown Blustery", "Let the wind carry you"),
		row("ferries", "harbour foundry grove", "Ferryman's Drifting Gondola Shifting Commuter's Wandering Hoist", "A platform adds its speed to your jump"),
		row("quarry", "foundry dunes", "Sledgehammer Rubble Mason's Smouldering Ember Breakneck Cinder", "{attack} breaks blocks. Fire hurts, but hurries you"),
		row("leaps", "grove dunes summit harbour foundry", "Longshot Daredevil Yawning Stepping Vaulting Goat's Breathless", "Too far? Jump, then press {dash} in the air"),
	}
}
