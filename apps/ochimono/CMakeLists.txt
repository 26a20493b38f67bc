find_package(SDL2 REQUIRED)

ochi_library(ochimono_app SOURCES app/*.cpp input/*.cpp platform/*.cpp screens/*.cpp
             USES ochi_stage ochi_store SDL2::SDL2)

add_executable(ochimono main.cpp)
target_link_libraries(ochimono PRIVATE ochimono_app ochi_catalogue ochi_looks CLI11::CLI11)
