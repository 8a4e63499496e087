#include <iostream>
#include <string>

void move(char source, char target) {
    std::cout << source << "-" << target << "\n";
}

int main() {
    int disks;
    std::string pegs;  // pegs[0] is the peg of the smallest disk.
    char goal;
    std::cin >> disks >> pegs >> goal;

    // Write your solution here. This is only an example of a move.
    move(pegs[0], goal);
}
