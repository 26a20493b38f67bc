# Writes `output`, a C++ file that defines `ochi::name()` as the bytes of `input`.
file(READ ${input} hex HEX)
string(REGEX REPLACE ".." "\\\\x\\0" escaped "${hex}")
file(WRITE ${output} "namespace ochi { const char* ${name}() { return \"${escaped}\"; } }\n")
