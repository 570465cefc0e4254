salient_library(test_field SOURCES field.c USES sim test_support)

foreach(name air combat crowds economy fog orders stances supply works)
  salient_test(sim_${name}_test SOURCES ${name}_test.c USES test_field)
endforeach()
salient_test(sim_placed_test SOURCES placed_test.c USES test_field)

# The script builds its own copies; this one is for the warnings and for a debugger.
salient_executable(golden SOURCES golden.c USES sim)
foreach(compiler gcc clang)
  foreach(level O0 O2)
    add_test(NAME golden_${compiler}_${level}
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/golden" ${compiler} -${level})
    set_tests_properties(golden_${compiler}_${level} PROPERTIES LABELS slow TIMEOUT 300)
  endforeach()
endforeach()

salient_test(sim_store_test SOURCES store_test.c USES sim_store test_field)
salient_test(sim_extremes_test SOURCES extremes_test.c USES sim_store test_field wild_rules)
