salient_library(render_sketch SOURCES sketch.c USES render)

foreach(name art camera fog land)
  salient_test(render_${name}_test SOURCES ${name}_test.c USES render_sketch)
endforeach()
salient_test(render_stage_test SOURCES stage_test.c USES render_sketch LABELS slow)
