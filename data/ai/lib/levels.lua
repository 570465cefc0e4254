-- How well each level plays. All three see and earn the same.
--
--   reaction      seconds from one decision to the next
--   builders      the most that it keeps busy
--   factories     likewise
--   reach         how far it expands, as a share of the way to the enemy
--   first_attack  no attack comes before this many seconds, and no raid before half of them
--   dawdle        seconds that it leaves a factory idle between units
--   wave          the most worth that it sends at once, at first
--   scouts        how many it keeps out
--   counters      it picks units that beat what it has seen
--   cautious      it weighs up a fight, and leaves one that it is losing
--   raids         it sends fast units against extractors
return {
  easy = {
    reaction = 4, builders = 2, factories = 1, reach = 0.25, first_attack = 360, scouts = 0,
    dawdle = 8, wave = 500,
  },
  normal = {
    reaction = 1.5, builders = 3, factories = 3, reach = 0.52, first_attack = 300, scouts = 1,
    cautious = true, raids = true,
  },
  hard = {
    reaction = 0.5, builders = 8, factories = 24, reach = 1, first_attack = 0, scouts = 2,
    cautious = true, raids = true, counters = true,
  },
}
