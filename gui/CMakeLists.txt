salient_library(gui
  SOURCES bar.c box.c button.c canvas.c check.c choice.c draw_list.c feed.c field.c focus.c font.c
          graph.c gui.c label.c layout.c list.c pane.c partition.c slider.c theme.c tile.c timer.c tooltip.c
          widget.c
  USES base)
