salient_library(ai_remote
  SOURCES checkpoint.c decision.c gauge.c lender.c lodger.c script_hash.c
  USES ai net)
