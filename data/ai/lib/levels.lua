-- How well each level plays. All three see and earn the same, and have the same units.
--
--   reaction      seconds from one decision to the next
--   builders      the most that it keeps busy
--   factories     likewise, at first; it manages one more every 7 minutes
--   dawdle        seconds that it leaves a factory or a builder idle between jobs
--   reach         how far it expands, as a share of how far it could
--   first_attack  no attack comes before this many seconds, and no raid before half of them
--   wave          the most worth that it sends at once, at first
--   scouts        how many it keeps out
--   cautious      it weighs up a fight, and leaves one that it is losing
--   raids         it goes for supply, and guards its own
--   counters      it picks units that beat what it has seen
--   sieges        it shells turrets from beyond their range
--   thrifty       it reclaims wrecks, and repairs
return {
  easy = {
    reaction = 4, builders = 2, factories = 1, dawdle = 8, reach = 0.5, first_attack = 400,
    wave = 500, scouts = 0,
  },
  normal = {
    reaction = 2, builders = 3, factories = 2, dawdle = 3, reach = 0.85, first_attack = 300,
    scouts = 1, cautious = true, raids = true,
  },
  hard = {
    reaction = 1, builders = 10, factories = 24, dawdle = 0, reach = 1, first_attack = 0,
    scouts = 2, cautious = true, raids = true, counters = true, sieges = true, thrifty = true,
  },
}
