salient_library(net_test_support SOURCES samples.c wire.c USES net)

foreach(name formats message peer records)
  salient_test(net_${name}_test SOURCES ${name}_test.c USES net_test_support)
endforeach()
