require('./planseal.js').post()
