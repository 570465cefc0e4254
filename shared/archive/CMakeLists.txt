salient_library(archive
  SOURCES archive.c columns.c token.c
  USES base
  PACKAGES "msgpack-c|msgpack")
