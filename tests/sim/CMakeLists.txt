salient_library(test_field SOURCES field.c USES sim test_support)

foreach(name combat crowds economy fog orders)
  salient_test(sim_${name}_test SOURCES ${name}_test.c USES test_field)
endforeach()
