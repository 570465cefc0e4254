salient_library(archive
  SOURCES archive.c columns.c stored.c token.c
  USES base
  PACKAGES "msgpack-c|msgpack" libxxhash libzstd)
