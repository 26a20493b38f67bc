#pragma once

#include "match/secrecy.hpp"

namespace ochi::sevens {

const Secrecy& secrecy();

}  // namespace ochi::sevens
