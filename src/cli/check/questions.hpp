#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "cli/check/operation.hpp"
#include "cli/pairs.hpp"

// What `check` and `sweep` share: their options, and reading their inputs.
namespace vernier::cli {

Option operation_operand(std::string_view help);

/// The options that bear on an answer or on its verdict.
std::vector<Option> judging_options();

/// Throws Error if the job has the wrong number of inputs for it, or options of another operation.
batch::Task chosen_task(const Job& job);

Leeway chosen_leeway(const Job& job);

/// Calls `use` for each chunk of records, which for an operation of one input are both `a` and `b`.
/// A RowError from it gets the places of its records.
void for_each_question_chunk(Job& job, const Operation& operation, io::StreamOptions options,
                             const std::function<void(const Pairs&, batch::Inputs)>& use);

}  // namespace vernier::cli
