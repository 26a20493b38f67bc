#include "games/match3/content/lessons.hpp"

namespace ochi::match3 {

std::vector<Lesson> lessons() {
  return {
      {{"Three in a line", "3つならべよう"},
       {"Drag a gem onto its neighbour, or pick one and then the other. Three of a kind in a line clear, and what "
        "falls may clear again.",
        "となりどうしの宝石を、ドラッグかクリックで入れかえよう。同じものが3つならぶと消え、落ちてきて連鎖もする。"},
       R"({"field": ["12345671", "34567123", "56712345", "71234567", "23416712", "45161234", "67523456", "12345671"]})",
       {R"({"swap": [[3, 4], [3, 5]]})"}},
      {{"Flames and stars", "炎と星"},
       {"Four in a line leave a flame, which clears all around it. An L or a T leaves a star, which clears its row and "
        "column.",
        "4つならべると炎ができて、まわりを消す。L字やT字では星ができて、たてと横を消す。"},
       R"({"field": ["12345671", "34567123", "56712345", "71234567", "23456712", "45671234", "67323456", "2B532I71"]})",
       {R"({"swap": [[3, 6], [3, 7]]})"}},
      {{"Cubes", "キューブ"},
       {"Five in a line leave a cube. Swap it with any gem to clear all of that kind. Six leave a nova.",
        "5つならべるとキューブができる。入れかえた宝石と同じものを全部消せる。6つならノヴァ。"},
       R"({"field": ["12345671", "34567123", "56712345", "71234567", "23456712", "45671234", "67123456", "11341167"]})",
       {R"({"swap": [[2, 6], [2, 7]]})"}},
  };
}

}  // namespace ochi::match3
