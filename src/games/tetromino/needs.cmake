# Highway can compile only one file of a unit for each instruction set.
set_source_files_properties(tetromino/observation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
