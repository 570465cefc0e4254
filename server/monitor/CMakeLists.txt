# It comes with no file for pkg-config.
find_library(HTTP_PARSER http_parser REQUIRED)

salient_library(monitor SOURCES http.c monitor.c vitals.c USES server "${HTTP_PARSER}")
