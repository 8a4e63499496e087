#include <iostream>
#include <string>
#include <vector>

// A step along each diagonal changes the row and the column by so much.
const int DIAGONALS[4][2] = {{-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

int height, width;

// Returns a square's name, such as "b1".
std::string name(int row, int column) {
    return std::string(1, 'a' + column) + std::to_string(height - row);
}

// Returns moves such as "b1-c2", or no moves if the armies cannot be swapped.
// board[row * width + column] is 'B', 'W' or '.'.
std::vector<std::string> solve(std::string board) {
    return {};  // Write your search here.
}

int main() {
    std::cin >> height >> width;
    std::string board;
    for (int row = 0; row < height; row++) {
        std::string line;
        std::cin >> line;
        board += line;
    }
    std::vector<std::string> moves = solve(board);
    for (const std::string& move : moves) std::cout << move << "\n";
    if (moves.empty()) std::cout << "none\n";
}
