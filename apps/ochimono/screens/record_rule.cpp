#include "ochimono/screens/record_rule.hpp"

#include "stage/names.hpp"

namespace ochi {
namespace {

bool has_records(const Match& match) {
  return match.mode().record != Mode::Record::none && human_seats(match.setup()).size() == 1;
}

}  // namespace

bool RecordRule::allows(const Match& match) const { return has_records(match) && !is_taken_over && !used_hint; }

Text RecordRule::remark(const Match& match) const {
  if (!has_records(match) || allows(match)) return {};
  return is_taken_over ? Text{"Taken over: no record", "打ちなおしのため記録なし"}
                       : Text{"Hint used: no record", "ヒント使用のため記録なし"};
}

}  // namespace ochi
