# The library as a WebAssembly module. scripts/web configures this, with Emscripten.
cmake_minimum_required(VERSION 3.21)
project(boyi_web LANGUAGES CXX)

set(BOYI_WEB_GMP "" CACHE PATH "GMP, built for WebAssembly")
set(BOYI_WEB_HEADERS /usr/include CACHE PATH "Where fmt, Highway, nlohmann-json, utfcpp and LEMON are")

# The other dependencies serve as headers alone. Links lead to them, so that the compiler does not
# see the system's C library beside them.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(folder fmt hwy nlohmann utf8cpp lemon)
  file(CREATE_LINK ${BOYI_WEB_HEADERS}/${folder} ${headers}/${folder} SYMBOLIC)
endforeach()
foreach(target boyi::gmp fmt::fmt-header-only hwy::hwy nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${headers})
endforeach()
target_include_directories(boyi::gmp INTERFACE ${BOYI_WEB_GMP}/include)
target_link_libraries(boyi::gmp INTERFACE ${BOYI_WEB_GMP}/lib/libgmp.a)
target_compile_definitions(fmt::fmt-header-only INTERFACE FMT_HEADER_ONLY)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
set(BOYI_UTFCPP_INCLUDE_DIR ${headers}/utf8cpp CACHE PATH "")
set(BOYI_LEMON_INCLUDE_DIR ${headers} CACHE PATH "")

# Without -msimd128, Highway falls back to one lane. -fexperimental-library gives std::stop_token.
add_compile_options(-msimd128 -fwasm-exceptions -fexperimental-library)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_HAVE_LIBC_PTHREAD ON)  # Its stubs will do, as the page starts no thread.
add_subdirectory(../.. boyi EXCLUDE_FROM_ALL)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine ${sources})
target_link_libraries(engine PRIVATE boyi::boyi nlohmann_json::nlohmann_json boyi_utfcpp)
boyi_settings(engine)
boyi_unity(engine)
# Every visitor downloads the module, so code whose speed does not matter is made small.
boyi_optimise(engine -Oz)
foreach(folder input language check model guess games plan methods queries text contest export emit matching)
  boyi_optimise(boyi_${folder}_objects -Oz)
endforeach()
# Linking at -O2 would run wasm-opt, and conda-forge's is too old for this Emscripten.
target_link_options(engine PRIVATE -O1 -g0 -Wl,--strip-all -fwasm-exceptions --no-entry
  -sEXPORT_ES6 -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_boyi_ask,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sDYNAMIC_EXECUTION=0)
