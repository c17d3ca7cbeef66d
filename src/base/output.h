#pragma once

#include "base/files.h"

// Writing results. Every failure is an Error that reads "FILE: cannot write: CAUSE".
namespace grotto {

// The next version of a file. It is written beside the file and takes its place only once it is whole.
// A device or a pipe is written in place, and a link is written through.
class Draft {
 public:
  explicit Draft(Path file);
  // Removes a draft that was not committed.
  ~Draft();
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  // For another program to write to. It has the file's extension.
  const Path& path() const { return draft_; }
  void write(std::string_view bytes);
  void commit();

 private:
  void check(bool succeeded) const;

  Path file_;      // as the user named it
  Path replaced_;  // empty when writing in place, and once committed
  Path draft_;
  int descriptor_ = -1;
};

// Refuses, before long work, a file that cannot be made or whose disk is full. Leaves nothing behind.
void check_writable(const Path& file);
// With its parents.
void make_folder(const Path& folder);
// Throws if anything that was printed so far did not arrive.
void flush_standard_output();
// "KIND: TEXT" on standard error. Never throws: a full log is no reason to stop.
void print_diagnostic(std::string_view kind, std::string_view text);

}  // namespace grotto
