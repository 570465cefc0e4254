salient_library(replay
  SOURCES battles.c chunks.c folder.c frame.c lens.c notice.c recorder.c reel.c replay.c table.c
          tape.c
  USES archive base content view)
