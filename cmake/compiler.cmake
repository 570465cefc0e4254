# Language levels, warnings and sanitizers, for every target.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

include_directories("${PROJECT_SOURCE_DIR}")
add_compile_options("-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
add_compile_definitions(_POSIX_C_SOURCE=200809L _DEFAULT_SOURCE)

# A fused multiply-add rounds once where the source rounds twice, which would tie the state hash to
# the processor. Without errno, a square root is one instruction.
add_compile_options(-ffp-contract=off -fno-math-errno)

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2 -Wundef -Wvla
  -Wwrite-strings
  "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
if(SALIENT_WERROR)
  add_compile_options(-Werror)
endif()

# A sanitizer's reports need only line numbers, which are quicker to compile.
if(SALIENT_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=${SALIENT_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SALIENT_SANITIZE})
endif()
