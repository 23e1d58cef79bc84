// A verifier made of the trusted part alone. It fails unless each proof file that it is given
// holds, and stops holding once a position changes sides.
#include <iostream>

#include "base/system.hpp"
#include "check/verify.hpp"

int main(int count, char** paths) try {
  for (int i = 1; i < count; ++i) {
    boyi::Budget budget({.max_seconds = std::nullopt});
    boyi::Proof proof = boyi::read_proof(boyi::file_reader(paths[i]), budget);
    const bool holds = boyi::verify(proof, budget).certificate != nullptr;
    std::cout << paths[i] << (holds ? ": holds\n" : ": does not hold\n");
    if (!holds) return 1;
    if (auto* period = std::get_if<boyi::Periodic>(&proof.claim)) period->values.at(0) ^= 1;
    if (auto* set = std::get_if<boyi::AutomatonClaim>(&proof.claim)) set->losing.accepts.at(0) ^= 1;
    if (auto* cases = std::get_if<std::vector<boyi::Case>>(&proof.claim))
      cases->at(0).claim.losing.accepts.at(0) ^= 1;
    if (boyi::verify(proof, budget).certificate) {
      std::cout << "but so does a spoilt copy\n";
      return 1;
    }
  }
  return count > 1 ? 0 : 1;
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
  return 1;
}
