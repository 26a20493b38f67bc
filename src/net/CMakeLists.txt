ochi_library(ochi_net SOURCES *.cpp USES ochi_match)

if(EMSCRIPTEN)
  ochi_library(ochi_wire SOURCES wires/browser.cpp USES ochi_net websocket.js)
  return()
endif()

find_package(Boost 1.74 CONFIG REQUIRED)
add_library(ochi_beast INTERFACE)
target_link_libraries(ochi_beast INTERFACE Boost::headers Threads::Threads)
# Nothing uses coroutines, and Boost 1.74's header for them does not compile.
target_compile_definitions(ochi_beast INTERFACE BOOST_ASIO_DISABLE_CO_AWAIT BOOST_BEAST_USE_STD_STRING_VIEW)

if(OCHI_WINDOW)
  find_package(OpenSSL REQUIRED)
  ochi_library(ochi_wire SOURCES wires/socket.cpp USES ochi_net ochi_beast OpenSSL::SSL)
endif()
