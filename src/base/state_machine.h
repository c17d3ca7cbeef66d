#pragma once

#include <functional>
#include <map>
#include <utility>

namespace grotto {

// Is in one state at a time, named by an enum or a string. A state needs `add` only if it does something.
template <class Id>
class StateMachine {
 public:
  struct State {
    std::function<void()> enter, update, leave;
  };

  // The first state's `enter` does not run.
  explicit StateMachine(Id first) : current_(first), previous_(std::move(first)) {}

  void add(const Id& id, State state) { states_[id] = std::move(state); }

  // Leaves and enters at once. Going to the current state does nothing.
  void go(Id id) {
    if (id == current_) return;
    run(&State::leave);
    previous_ = std::exchange(current_, std::move(id));
    seconds_ = 0;
    run(&State::enter);
  }

  void update(float elapsed) {
    seconds_ += elapsed;
    run(&State::update);
  }

  bool is(const Id& id) const { return current_ == id; }
  const Id& current() const { return current_; }
  const Id& previous() const { return previous_; }
  // In the current state.
  float seconds() const { return seconds_; }

 private:
  void run(std::function<void()> State::*action) {
    const auto found = states_.find(current_);
    if (found != states_.end() && found->second.*action) (found->second.*action)();
  }

  std::map<Id, State> states_;
  Id current_, previous_;
  float seconds_ = 0;
};

}  // namespace grotto
