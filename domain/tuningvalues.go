package domain

import "fmt"

// TuningValue is one number of a Tuning, with its name in files and its limits.
type TuningValue struct {
	Name     string
	Value    *int32 // points into the Tuning
	Standard int32
	Min, Max int32
}

func speed(name string, v *Fixed, standard Fixed) TuningValue {
	return TuningValue{name, (*int32)(v), int32(standard), 0, int32(maxSpeed)}
}

func distance(name string, v *Fixed, standardPixels, maxPixels Fixed) TuningValue {
	return TuningValue{name, (*int32)(v), int32(standardPixels * Pixel), 0, int32(maxPixels * Pixel)}
}

func duration(name string, v *Tick, standard, least Tick) TuningValue {
	return TuningValue{name, (*int32)(v), int32(standard), int32(least), 60 * TicksPerSecond}
}

func ratio(name string, v *Percent, standard, most Percent) TuningValue {
	return TuningValue{name, (*int32)(v), int32(standard), 0, int32(most)}
}

func points(name string, v *Health, standard Health) TuningValue {
	return TuningValue{name, (*int32)(v), int32(standard), 1, 10000}
}

func rule(name string, v *int32) TuningValue { return TuningValue{name, v, 1, 0, 1} }

// Values lists every number of the Tuning. It is the one table behind the
// standard values, validation and the file format.
func (t *Tuning) Values() []TuningValue {
	return []TuningValue{
		speed("run_speed", &t.RunSpeed, 3*Pixel),
		speed("run_accel", &t.RunAccel, 141),
		speed("overspeed_decay", &t.OverspeedDecay, 56),
		ratio("air_control", &t.AirControl, 65, 100),
		ratio("ice_grip", &t.IceGrip, 25, 100),
		speed("gravity", &t.Gravity, Pixel/2),
		speed("fall_speed", &t.FallSpeed, 1357),
		speed("apex_speed", &t.ApexSpeed, 341),
		speed("jump_speed", &t.JumpSpeed, 7*Pixel/2),
		duration("jump_ticks", &t.JumpTicks, 12, 0),
		duration("coyote_ticks", &t.CoyoteTicks, 6, 0),
		duration("buffer_ticks", &t.BufferTicks, 5, 0),
		duration("graze_ticks", &t.GrazeTicks, 4, 0),
		distance("corner_nudge", &t.CornerNudge, 8, 11),
		speed("slide_speed", &t.SlideSpeed, 3*Pixel/2),
		distance("wall_reach", &t.WallReach, 4, 15),
		speed("wall_jump_speed", &t.WallJumpSpeed, 1109),
		duration("wall_lock_ticks", &t.WallLockTicks, 12, 0),
		speed("dash_speed", &t.DashSpeed, 8*Pixel),
		speed("dash_end_speed", &t.DashEndSpeed, 1365),
		duration("dash_ticks", &t.DashTicks, 9, 1),
		duration("dash_cooldown", &t.DashCooldown, 30, 1),
		speed("spring_speed", &t.SpringSpeed, 13*Pixel/2),
		duration("spring_ticks", &t.SpringTicks, 12, 0),
		speed("bounce_speed", &t.BounceSpeed, 9*Pixel/2),
		duration("bounce_ticks", &t.BounceTicks, 10, 0),
		duration("respawn_ticks", &t.RespawnTicks, 24, 1),
		duration("crumble_ticks", &t.CrumbleTicks, 30, 1),
		duration("return_ticks", &t.ReturnTicks, 150, 1),
		distance("interact_reach", &t.InteractReach, 14, 16), // any more would reach through a wall

		points("max_health", &t.MaxHealth, 100),
		duration("swing_ticks", &t.SwingTicks, 7, 1),
		duration("swing_cooldown", &t.SwingCooldown, 30, 1),
		distance("swing_reach", &t.SwingReach, 22, 32),
		// Two of the weakest swings do more than one critical, so an enemy
		// with 8 or 16 health takes the same number of hits whatever the rolls.
		points("min_damage", &t.MinDamage, 8),
		points("max_damage", &t.MaxDamage, 12),
		points("critical_damage", &t.CriticalDamage, 15),
		ratio("critical_chance", &t.CriticalChance, 12, 100),
		speed("knockback_speed", &t.KnockbackSpeed, 3*Pixel),
		duration("stun_ticks", &t.StunTicks, 10, 0),
		duration("mercy_ticks", &t.MercyTicks, 60, 1),
		speed("frost_speed", &t.FrostSpeed, 9*Pixel),
		duration("frost_ticks", &t.FrostTicks, 30, 1),
		duration("frost_cooldown", &t.FrostCooldown, 45, 1),

		ratio("haste_boost", &t.HasteBoost, 60, 200),
		ratio("burn_boost", &t.BurnBoost, 30, 200),
		ratio("chill_slow", &t.ChillSlow, 40, 100),
		duration("haste_ticks", &t.HasteTicks, 300, 0),
		duration("burn_ticks", &t.BurnTicks, 120, 0),
		duration("chill_ticks", &t.ChillTicks, 60, 0),
		duration("freeze_ticks", &t.FreezeTicks, 240, 0),
		duration("shield_ticks", &t.ShieldTicks, 300, 0),
		duration("burn_every", &t.BurnEvery, 12, 1),
		points("burn_damage", &t.BurnDamage, 3),

		{"stack_size", &t.StackSize, 9, 1, 99},
		points("heal_amount", &t.HealAmount, 50),
		distance("bomb_radius", &t.BombRadius, 40, 64),
		points("bomb_damage", &t.BombDamage, 40),
		speed("bomb_lift", &t.BombLift, 8*Pixel),
		speed("bomb_thrust", &t.BombThrust, 7*Pixel),
		duration("bomb_ticks", &t.BombTicks, 8, 0),

		distance("wake_width", &t.WakeWidth, 656, 1024),
		distance("wake_height", &t.WakeHeight, 376, 1024),
		points("walker_health", &t.WalkerHealth, 16),
		points("flyer_health", &t.FlyerHealth, 8),
		points("turret_health", &t.TurretHealth, 16),
		points("touch_damage", &t.TouchDamage, 34),
		points("shot_damage", &t.ShotDamage, 25),
		speed("walker_speed", &t.WalkerSpeed, 3*Pixel/4),
		speed("flyer_speed", &t.FlyerSpeed, Pixel),
		speed("flyer_accel", &t.FlyerAccel, 16),
		distance("flyer_range", &t.FlyerRange, 96, 512),
		distance("turret_range", &t.TurretRange, 176, 512),
		speed("shot_speed", &t.ShotSpeed, 11*Pixel/4),
		duration("aim_ticks", &t.AimTicks, 45, 1),
		duration("reload_ticks", &t.ReloadTicks, 60, 1),
		duration("shot_ticks", &t.ShotTicks, 120, 1),

		rule("keep_launch", &t.KeepLaunch),
		rule("respawn_buffer", &t.RespawnBuffer),
		rule("respawn_wait", &t.RespawnWait),
		rule("resave_checkpoint", &t.ResaveCheckpoint),
		rule("loose_floors", &t.LooseFloors),
		rule("hold_open", &t.HoldOpen),
		rule("touch_flags", &t.TouchFlags),
		rule("one_rival_bounce", &t.OneRivalBounce),
		rule("fair_ties", &t.FairTies),
		duration("grace_ticks", &t.GraceTicks, 30, 0),

		duration("launcher_ticks", &t.LauncherTicks, 12, 0),
		speed("wind_accel", &t.WindAccel, 9*Pixel/8),
		duration("chase_warning_ticks", &t.ChaseWarningTicks, 45, 0),

		speed("slope_pull", &t.SlopePull, 80),
		speed("slope_speed", &t.SlopeSpeed, 12*Pixel),
		speed("ramp_margin", &t.RampMargin, Pixel),
		speed("momentum_fade", &t.MomentumFade, 16),
		distance("rope_reach", &t.RopeReach, 96, 112),
		distance("rope_length", &t.RopeLength, 76, 112),
		speed("rope_reel", &t.RopeReel, 2*Pixel),
		speed("rope_push", &t.RopePush, 51),
		speed("rope_speed", &t.RopeSpeed, 10*Pixel),
		duration("rope_buffer_ticks", &t.RopeBufferTicks, 12, 0),
		duration("rope_late_ticks", &t.RopeLateTicks, 5, 0),
		duration("rope_onward_ticks", &t.RopeOnwardTicks, 30, 0),

		{"invincible", &t.Invincible, 0, 0, 1},
		{"endless_dashes", &t.EndlessDashes, 0, 0, 1},
	}
}

// Validate reports the first value that is outside its limits.
func (t *Tuning) Validate() error {
	for _, v := range t.Values() {
		if *v.Value < v.Min || *v.Value > v.Max {
			return fmt.Errorf("tuning value %s is %d; the limit is %d to %d", v.Name, *v.Value, v.Min, v.Max)
		}
	}
	if t.MinDamage > t.MaxDamage {
		return fmt.Errorf("tuning value min_damage is %d, above max_damage %d", t.MinDamage, t.MaxDamage)
	}
	return nil
}
