find_package(OpenSSL REQUIRED)
find_package(SQLite3 REQUIRED)

ochi_library(ochi_server SOURCES *.cpp USES ochi_net ochi_players OpenSSL::Crypto SQLite3::SQLite3)
ochi_library(ochi_host SOURCES host/*.cpp USES ochi_server ochi_beast)
