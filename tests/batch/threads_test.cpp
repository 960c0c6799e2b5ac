// The threads of the batch layer: order, nesting, stopping and forking.
#include <atomic>
#include <latch>
#include <stop_token>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include <boost/test/unit_test.hpp>
#include <vernier/batch.hpp>

#include "batch/pipeline.hpp"
#include "support/families.hpp"

BOOST_AUTO_TEST_SUITE(threads)

namespace batch = vernier::batch;
using batch::Sequel;

std::size_t get_next(std::size_t begin) { return begin + 1; }

/// Runs two blocks that each wait for the other, and so ends only on two threads.
void run_concurrent_blocks() {
  std::latch both_started(2);
  const auto work = [&](std::size_t, std::size_t) {
    both_started.arrive_and_wait();
    return Sequel{};
  };
  batch::run_pipeline(2, get_next, work, 2);
}

BOOST_AUTO_TEST_CASE(sequels_run_in_order_up_to_the_first_failure) {
  for (const std::size_t thread_limit : {2, 3, 9}) {
    std::vector<std::size_t> finished;
    const auto work = [&](std::size_t begin, std::size_t) -> Sequel {
      if (begin % 7 == 0) std::this_thread::yield();
      if (begin >= 900) throw vernier::Error("failed", begin);
      return [&finished, begin] { finished.push_back(begin); };
    };
    BOOST_CHECK_EXCEPTION(batch::run_pipeline(1000, get_next, work, thread_limit), vernier::Error,
                          [](const vernier::Error& error) { return error.index() == 900U; });
    BOOST_TEST(std::ranges::equal(finished, std::views::iota(0UZ, 900UZ)));
  }
}

BOOST_AUTO_TEST_CASE(nested_calls_share_the_outer_limit) {
  std::latch outer_started(2);
  std::latch inner_finished(2);
  std::atomic<int> foreign_thread_count = 0;
  const auto outer = [&](std::size_t, std::size_t) {
    outer_started.arrive_and_wait();
    const auto inner = [&, owner = std::this_thread::get_id()](std::size_t, std::size_t) {
      foreign_thread_count += int{std::this_thread::get_id() != owner};
      std::this_thread::yield();
      return Sequel{};
    };
    batch::run_pipeline(2000, get_next, inner, 8);
    inner_finished.arrive_and_wait();
    return Sequel{};
  };
  batch::run_pipeline(2, get_next, outer, 2);
  BOOST_TEST(foreign_thread_count == 0);
}

BOOST_AUTO_TEST_CASE(a_nested_call_gets_the_threads_that_are_idle) {
  int finished_count = 0;
  const auto outer = [&](std::size_t, std::size_t) -> Sequel {
    run_concurrent_blocks();
    return [&] { ++finished_count; };
  };
  batch::run_pipeline(1, get_next, outer, 2);
  BOOST_TEST(finished_count == 1);
}

BOOST_AUTO_TEST_CASE(a_forked_child_runs_on_threads_too) {
  for (int round = 0; round < 40; ++round) {
    run_concurrent_blocks();
    const pid_t child = fork();
    if (child == 0) {
      signal(SIGALRM, SIG_DFL);
      alarm(60);
      run_concurrent_blocks();
      _exit(0);
    }
    int status = -1;
    BOOST_TEST_REQUIRE(waitpid(child, &status, 0) == child);
    BOOST_TEST_REQUIRE(status == 0);
  }
}

/// Whether an algorithm throws before its end if its batch was stopped after its block began.
bool is_stopped_inside(const auto& algorithm) {
  std::stop_source source;
  bool ran_to_end = false;
  const auto work = [&](std::size_t, std::size_t) {
    source.request_stop();
    algorithm();
    ran_to_end = true;
  };
  BOOST_CHECK_THROW(batch::for_each_block(1, 1, {.stop = source.get_token()}, work),
                    vernier::Error);
  return !ran_to_end;
}

BOOST_AUTO_TEST_CASE(long_algorithms_poll_the_stop_token) {
  const auto points = vernier::generate<vernier::Point<double>>(vernier::Family::square, 400);
  const auto far_points = vernier::generate<vernier::Point<double>>(vernier::Family::circle, 400);
  const std::array lines{batch::make_geometry(batch::Shape::line_string, points)};
  const batch::Geometries line(lines);
  BOOST_TEST(is_stopped_inside([&] { batch::node(line, vernier::Grid(1e-9)); }));
  BOOST_TEST(is_stopped_inside([&] { batch::intersections(line); }));
  BOOST_TEST(
      is_stopped_inside([&] { vernier::why_invalid(vernier::as_polygon(points).closed()); }));
  BOOST_TEST(is_stopped_inside(
      [&] { vernier::distance(vernier::as_points(points), vernier::as_points(far_points)); }));
  BOOST_TEST(is_stopped_inside([&] {
    vernier::AuditLog log;
    vernier::convex_hull(far_points, vernier::policy::Audited{vernier::policy::Epsilon{}, log});
    vernier::convex_hull(points, vernier::policy::Audited{vernier::policy::Epsilon{}, log});
  }));
  // Outside a batch nothing is stopped.
  BOOST_TEST(batch::intersections(line).size() > 0U);
}

BOOST_AUTO_TEST_SUITE_END()
