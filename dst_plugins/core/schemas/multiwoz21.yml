name: multiwoz21
slots:
  attraction.type: {description: kind of attraction to visit}
  attraction.name: {description: name of the attraction}
  attraction.area: {description: part of town of the attraction, values: &areas [centre, east, north, south, west]}
  attraction.entrance fee: {description: price of entry to the attraction, request_only: true}
  attraction.open hours: {description: when the attraction is open, request_only: true}
  attraction.address: {description: address of the attraction, request_only: true}
  attraction.phone: {description: phone number of the attraction, request_only: true}
  attraction.postcode: {description: postcode of the attraction, request_only: true}

  hotel.name: {description: name of the hotel}
  hotel.area: {description: part of town of the hotel, values: *areas}
  hotel.parking: {description: whether the hotel has free parking, values: [yes, no]}
  hotel.price range: {description: how costly the hotel is, values: &prices [cheap, moderate, expensive]}
  hotel.stars: {description: star rating of the hotel, values: [0, 1, 2, 3, 4, 5]}
  hotel.internet: {description: whether the hotel has free wifi, values: [yes, no]}
  hotel.type: {description: kind of place to stay, values: [guesthouse, hotel]}
  hotel.book stay: {description: number of nights at the hotel, values: &counts [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
  hotel.book day:
    description: first day of the stay at the hotel
    values: &days [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  hotel.book people: {description: number of people staying at the hotel, values: *counts}
  hotel.address: {description: address of the hotel, request_only: true}
  hotel.phone: {description: phone number of the hotel, request_only: true}
  hotel.postcode: {description: postcode of the hotel, request_only: true}
  hotel.ref: {description: reference number of the hotel booking, request_only: true}

  restaurant.food: {description: cuisine of the restaurant}
  restaurant.price range: {description: price level of the restaurant, values: *prices}
  restaurant.name: {description: name of the restaurant}
  restaurant.area: {description: where in town the restaurant is, values: *areas}
  restaurant.book time: {description: time of the table booking}
  restaurant.book day: {description: day of the table booking, values: *days}
  restaurant.book people: {description: number of people at the table, values: *counts}
  restaurant.address: {description: address of the restaurant, request_only: true}
  restaurant.phone: {description: phone number of the restaurant, request_only: true}
  restaurant.postcode: {description: postcode of the restaurant, request_only: true}
  restaurant.ref: {description: reference number of the table booking, request_only: true}

  taxi.leave at: {description: time the taxi leaves}
  taxi.destination: {description: place the taxi goes to}
  taxi.departure: {description: place the taxi leaves from}
  taxi.arrive by: {description: time the taxi must arrive by}
  taxi.phone: {description: contact number of the taxi, request_only: true}
  taxi.type: {description: type of car, request_only: true}

  train.leave at: {description: time the train leaves}
  train.destination: {description: station the train goes to}
  train.day: {description: day of the train journey, values: *days}
  train.arrive by: {description: time the train must arrive by}
  train.departure: {description: station the train leaves from}
  train.book people: {description: number of train tickets, values: *counts}
  train.duration: {description: travel time of the train, request_only: true}
  train.price: {description: price of the train ticket, request_only: true}
  train.train id: {description: id of the train, request_only: true}
  train.ref: {description: reference number of the train booking, request_only: true}

  hospital.address: {description: address of the hospital, request_only: true}
  hospital.phone: {description: phone number of the hospital, request_only: true}
  hospital.postcode: {description: postcode of the hospital, request_only: true}

  police.address: {description: address of the police station, request_only: true}
  police.phone: {description: phone number of the police station, request_only: true}
  police.postcode: {description: postcode of the police station, request_only: true}
