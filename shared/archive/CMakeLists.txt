salient_library(archive
  SOURCES archive.c blame.c columns.c stored.c token.c
  USES base
  PACKAGES "msgpack-c|msgpack" libxxhash libzstd)
