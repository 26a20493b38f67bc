#include "draw/particles.hpp"

#include "draw/sprites.hpp"

namespace ochi {

float Particles::between(float low, float high) {
  return mix(low, high, static_cast<float>(random_.below(1000)) / 1000);
}

void Particles::add(const Burst& burst) {
  for (int i = 0; i < burst.count; ++i) {
    const Vec velocity = Vec{burst.speed * between(0.35F, 1), 0}.rotated(between(0, 2 * pi));
    const bool is_sparkle = i % 3 == 0;
    particles_.push_back({burst.centre, velocity, burst.paint.towards(white, is_sparkle ? 0.6F : 0.1F), burst.size,
                          burst.gravity, burst.seconds * between(0.6F, 1), is_sparkle});
  }
}

void Particles::advance(float seconds) {
  for (Particle& particle : particles_) {
    particle.velocity = approach(particle.velocity, Vec{0, particle.gravity}, 2.5F, seconds);
    particle.position = particle.position + particle.velocity * seconds;
    particle.age += seconds;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.lifetime; });
}

void Particles::draw(Canvas& canvas, Vec origin, float scale) const {
  for (const Particle& particle : particles_) {
    const float left = 1 - ease_in(particle.age / particle.lifetime);
    const float zoom = left * (particle.is_sparkle ? 1 : 0.5F);
    canvas.sprite(particle.is_sparkle ? sprites::sparkle : sprites::disc, origin + particle.position * scale,
                  particle.size * scale, particle.paint, {{zoom, zoom}, particle.is_sparkle ? 4 * particle.age : 0});
  }
}

}  // namespace ochi
