salient_test(spatial_properties_test SOURCES properties_test.c model.c USES spatial)
