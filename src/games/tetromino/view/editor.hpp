#pragma once

#include <memory>

#include "stage/editor.hpp"

namespace ochi::tetromino {

std::unique_ptr<Editor> make_editor();

}  // namespace ochi::tetromino
