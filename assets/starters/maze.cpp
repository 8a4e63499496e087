#include <iostream>
#include <string>
#include <vector>

const std::string STEPS = "NESW";
// Each step changes the row and the column by so much.
const int DOWN[] = {-1, 0, 1, 0};
const int ACROSS[] = {0, 1, 0, -1};

int height, width;
std::vector<std::string> rows;  // rows[row][column] is '#', '.', 'S' or 'G'.

// Returns the steps from S to G, such as "EESS", or "none" if there is no way.
std::string solve(int start_row, int start_column) {
    return "none";  // Write your search here.
}

int main() {
    std::cin >> height >> width;
    rows.resize(height);
    int start_row = 0;
    int start_column = 0;
    for (int row = 0; row < height; row++) {
        std::cin >> rows[row];
        if (rows[row].find('S') != std::string::npos) {
            start_row = row;
            start_column = rows[row].find('S');
        }
    }
    std::cout << solve(start_row, start_column) << "\n";
}
