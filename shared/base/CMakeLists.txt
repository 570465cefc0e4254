salient_library(base
  SOURCES action_queue.c array.c error.c file.c fixed.c handle.c json.c log.c mailbox.c
          memory.c text.c
  USES m Threads::Threads
  PACKAGES libuv)
target_compile_definitions(base PUBLIC SALIENT_VERSION="${PROJECT_VERSION}")
