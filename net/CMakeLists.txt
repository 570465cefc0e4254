salient_library(net
  SOURCES lobby.c result.c
  USES base content
  PACKAGES "msgpack-c|msgpack")
