from dataclasses import dataclass
from queue import PriorityQueue


@dataclass(order=True)
class Car:
    cost: int
    row: int
    col: int
    way: int


class Track:
    def __init__(self, board):
        self.board = board
        self.fees = [[[None, None] for _ in board] for _ in board]
        self.cars = PriorityQueue()

    def offer(self, car):
        n = len(self.board)
        if 0 <= car.row < n and 0 <= car.col < n and not self.board[car.row][car.col]:
            known = self.fees[car.row][car.col][car.way]
            if known is None or car.cost < known:
                self.fees[car.row][car.col][car.way] = car.cost
                self.cars.put(car)

    def race(self):
        self.offer(Car(0, 0, 0, 0))
        self.offer(Car(0, 0, 0, 1))
        while not self.cars.empty():
            car = self.cars.get()
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                fee = 100 if abs(down) == car.way else 600
                self.offer(Car(car.cost + fee, car.row + down, car.col + right, abs(down)))
        return min(fee for fee in self.fees[-1][-1] if fee is not None)


def solution(board):
    return Track(board).race()
