salient_library(sim
  SOURCES
    combat.c command.c construction.c contacts.c damage.c describe.c detour.c director.c economy.c
    entity.c escort.c flight.c formation.c genesis.c gift.c group.c hash.c history.c journey.c
    knowledge.c muster.c objective.c observe.c offensive.c patrol.c production.c projectiles.c
    ranking.c reflex.c route.c routing.c salvage.c senses.c spotting.c stall.c stance.c start.c
    steering.c supply.c surroundings.c targeting.c tasks.c testimony.c tick.c tidying.c travel.c validate.c
    walls.c world.c wrecks.c
  USES view)

salient_library(sim_store
  SOURCES store/fields.c store/revive.c store/revive_slots.c store/revive_team.c store/revive_ways.c
          store/revise.c store/store.c
  USES archive sim)
