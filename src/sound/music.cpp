#include "sound/music.hpp"

#include <array>

namespace ochi {
namespace {

constexpr int beats_per_minute = 104;
constexpr int samples_per_eighth = sample_rate * 30 / beats_per_minute;
constexpr int middle_c = 60;

// Each instrument is one note, played at other speeds for other pitches.
const Cue marimba{"marimba", {{Timbre::wood, middle_c, 0, 0.7F, 1}}};
const Cue chime{"chime", {{Timbre::bell, middle_c, 0, 2.2F, 1}}};
const Cue strings{"strings", {{Timbre::pad, middle_c, 0, 2.7F, 1}}};
const Cue bass{"bass", {{Timbre::reed, middle_c - 24, 0, 1.1F, 1}}};
const Cue drum{"drum", {{Timbre::sine, 48, 0, 0.22F, 1, -22}}};
const Cue shaker{"shaker", {{Timbre::noise, 125, 0, 0.05F, 1}}};

/// Semitones from C.
struct Chord {
  int root;
  std::array<int, 4> tones;
};

constexpr Chord c_major{0, {-5, -1, 2, 4}};
constexpr Chord d_minor{2, {-3, 0, 2, 5}};
constexpr Chord e_minor{4, {-5, -1, 2, 4}};
constexpr Chord f_major{5, {-3, 0, 4, 5}};
constexpr Chord g_major{7, {-5, -1, 2, 7}};
constexpr Chord a_minor{9, {-3, 0, 4, 7}};

struct Bar {
  Chord chord;
  /// An eighth a character: a degree of the major scale from the C above middle C, or a rest.
  std::string_view tune;
};

using Verse = std::array<Bar, 8>;

constexpr Verse first_verse{{{c_major, "5..3.2.3"},
                             {a_minor, "6..3..1."},
                             {f_major, "4.6.8..6"},
                             {g_major, "5..2...."},
                             {c_major, "5..3.2.3"},
                             {a_minor, "6..8..7."},
                             {d_minor, "6.4.2..3"},
                             {g_major, "2..5...."}}};
constexpr Verse second_verse{{{f_major, "8..6.8.9"},
                              {g_major, "7..5..2."},
                              {e_minor, "3.5.7..9"},
                              {a_minor, "8..6...."},
                              {d_minor, "4..6.8.6"},
                              {e_minor, "7..5..3."},
                              {f_major, "4.3.4.6."},
                              {g_major, "5....2.4"}}};
constexpr Verse interlude{{{a_minor, "3......."},
                           {e_minor, "..2.5..."},
                           {f_major, "6......."},
                           {c_major, "..5.3..."},
                           {d_minor, "4.....6."},
                           {a_minor, "3...1..."},
                           {f_major, "1.4.6.8."},
                           {g_major, "9...7..."}}};

struct Section {
  const Verse* verse;
  const Cue* lead;
  bool has_drums;
};

constexpr std::array<Section, 5> sections{{{&first_verse, &marimba, false},
                                           {&first_verse, &chime, true},
                                           {&second_verse, &chime, true},
                                           {&interlude, &chime, false},
                                           {&second_verse, &marimba, true}}};

void add_bar(const Bar& bar, const Section& section, Music& piece) {
  const auto strike = [&](int eighth, const Cue& instrument, int semitones, float volume, float pan) {
    const int swing = eighth % 2 * samples_per_eighth / 8;
    piece.strikes.push_back(
        {piece.length + eighth * samples_per_eighth + swing, &instrument, static_cast<float>(semitones), volume, pan});
  };
  constexpr std::array scale{12, 14, 16, 17, 19, 21, 23, 24, 26};
  constexpr std::array arpeggio{0, 2, 1, 3, 0, 2, 3, 1};
  const int root = bar.chord.root > 7 ? bar.chord.root - 12 : bar.chord.root;
  for (int voice = 0; voice < 3; ++voice) {
    strike(0, strings, bar.chord.tones[voice], 0.045F, 0.5F * static_cast<float>(voice - 1));
  }
  for (int eighth = 0; eighth < 8; ++eighth) {
    if (const char degree = bar.tune[eighth]; degree != '.') {
      strike(eighth, *section.lead, scale[degree - '1'], section.lead == &chime ? 0.11F : 0.2F, 0.1F);
    }
    strike(eighth, marimba, bar.chord.tones[arpeggio[eighth]], eighth % 2 == 0 ? 0.08F : 0.055F, -0.35F);
    if (eighth % 3 == 0) strike(eighth, bass, root + (eighth == 6 ? 7 : 0), eighth == 0 ? 0.17F : 0.11F, 0);
    if (!section.has_drums) continue;
    if (eighth % 4 == 0) strike(eighth, drum, 0, 0.2F, 0);
    strike(eighth, shaker, 0, eighth % 4 == 2 ? 0.06F : 0.022F, 0.4F);
  }
  piece.length += 8 * samples_per_eighth;
}

}  // namespace

const Music& music() {
  static const Music piece = [] {
    Music composed;
    for (const Section& section : sections) {
      for (const Bar& bar : *section.verse) add_bar(bar, section, composed);
    }
    return composed;
  }();
  return piece;
}

}  // namespace ochi
