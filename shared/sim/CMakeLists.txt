salient_library(sim
  SOURCES
    escort.c flight.c journey.c muster.c offensive.c patrol.c reflex.c salvage.c senses.c spotting.c stance.c wrecks.c combat.c command.c construction.c contacts.c damage.c describe.c detour.c director.c economy.c
    entity.c formation.c gift.c group.c hash.c history.c knowledge.c objective.c observe.c production.c
    projectiles.c ranking.c route.c routing.c stall.c start.c steering.c supply.c surroundings.c
    targeting.c tasks.c tick.c tidying.c travel.c validate.c walls.c world.c
  USES view)
