salient_library(directory SOURCES directory.c line.c probe.c USES net)
salient_program(salient-directory SOURCES main.c USES directory server)
