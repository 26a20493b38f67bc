#pragma once

#include <memory>

#include "stage/editor.hpp"

namespace ochi::chain {

std::unique_ptr<Editor> make_editor();

}  // namespace ochi::chain
